// A syntax tree, and the few shapes in it that the seven grammars spell differently.

export interface SyntaxNode {
  readonly type: string;
  /** False for a keyword or a sign. */
  readonly isNamed: boolean;
  /** Its role in its parent, such as "left" or "body". */
  readonly field: string | null;
  readonly text: string;
  readonly file: string;
  readonly line: number;
  readonly parent: SyntaxNode | null;
  readonly children: SyntaxNode[];
}

export interface ParsedFile {
  readonly path: string;
  readonly language: string;
  /** Every node but the comments, in source order. */
  readonly nodes: readonly SyntaxNode[];
  readonly hasErrors: boolean;
}

export interface Call {
  /** The last name of what is called, such as "write" in "log.write(...)". */
  readonly name: string;
  /** The last name before that, such as "log". Empty for the console's streams, as in "System.out". */
  readonly receiver: string;
  readonly args: readonly SyntaxNode[];
}

const CALL =
  /^(call|call_expression|method_invocation|invocation_expression|object_creation_expression|new_expression)$/;
const FUNCTION =
  /^(function_definition|(generator_)?function_declaration|method_(declaration|definition)|constructor_declaration|local_function_statement)$/;
const LAMBDA = /^(lambda|lambda_expression|arrow_function|function_expression)$/;
const BINDING =
  /^(variable_declarator|init_declarator|assignment(_expression)?|resource|pair|(public_)?field_definition)$/;

export function child(node: SyntaxNode | undefined, ...fields: string[]): SyntaxNode | undefined {
  return node?.children.find(({ field }) => field !== null && fields.includes(field));
}

export function operands(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.children.filter(({ isNamed }) => isNamed) ?? [];
}

/** The signs and keywords directly in a node, such as "+" or "<=". */
export function operators(node: SyntaxNode): string[] {
  return node.children.filter(({ isNamed }) => !isNamed).map(({ text }) => text);
}

export function isString({ type }: SyntaxNode): boolean {
  return /^(\w+_)?string(_literal|_expression)?$|^text_block$/.test(type);
}

/** "log" for "this.log", "&log" and "std::log". */
export function lastName(text: string): string {
  return (
    text
      .slice(-100)
      .match(/[\p{L}\d_$]+/gu)
      ?.at(-1) ?? ""
  );
}

export function callOf(node: SyntaxNode): Call | null {
  if (!CALL.test(node.type)) return null;
  const callee = child(node, "function", "name", "type", "constructor");
  const name = lastName(callee?.text.replace(/<[^<>]*>$/, "") ?? "");
  const owner = child(node, "object")?.text ?? callee?.text.slice(0, -name.length) ?? "";
  return {
    name,
    receiver: /\b(System|sys|process)\.\w+\.?$/.test(owner) ? "" : lastName(owner),
    args: operands(child(node, "arguments")),
  };
}

/** The variable and its value, for a declaration or an assignment. */
export function bindingOf(node: SyntaxNode): { name: string; value: SyntaxNode } | null {
  if (!BINDING.test(node.type) && node.type !== "preproc_def") return null;
  const [target, value] = [
    child(node, "name", "declarator", "left", "key", "property"),
    operands(node).at(-1),
  ];
  return target && value && target !== value ? { name: lastName(target.text), value } : null;
}

/** C puts a function's name and parameters inside its declarators. */
function declaratorOf(node: SyntaxNode): SyntaxNode {
  let inner = child(node, "declarator");
  while (inner && !inner.type.endsWith("function_declarator"))
    inner = child(inner, "declarator") ?? operands(inner)[0];
  return inner ?? node;
}

export function isLambda({ type, isNamed }: SyntaxNode): boolean {
  return isNamed && LAMBDA.test(type);
}

/** Null for anything but a function with a body and a name. A lambda has the name of its variable. */
export function functionName(node: SyntaxNode): string | null {
  if (isLambda(node)) return (node.parent && bindingOf(node.parent)?.name) || null;
  if (!FUNCTION.test(node.type) || !child(node, "body")) return null;
  return lastName(child(declaratorOf(node), "name", "declarator")?.text ?? "") || null;
}

export function parametersOf(node: SyntaxNode): SyntaxNode[] {
  const list = child(declaratorOf(node), "parameters", "parameter");
  const all = list?.children.length === 0 ? [list] : operands(list);
  return all.filter(({ text }) => !/^(void|self|cls)$/.test(text));
}

export function isEntryPoint(name: string): boolean {
  return /^_*[tw]?main_*$/i.test(name);
}
