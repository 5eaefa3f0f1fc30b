// Finds the first use of each of the assignment's topics.
import { fileOperations } from "./file-operations.js";
import {
  bindingOf,
  child,
  functionName,
  isEntryPoint,
  isLambda,
  isString,
  operands,
  operators,
  type ParsedFile,
  parametersOf,
  type SyntaxNode,
} from "./syntax.js";

export const TOPIC_NAMES = [
  "addition",
  "subtraction",
  "multiplication",
  "division",
  "modulus",
  "if",
  "if-else",
  "else-if",
  "conditional-operator",
  "switch",
  "do-while",
  "while",
  "for",
  "file-open",
  "file-close",
  "file-read",
  "file-write",
  "function-parameters",
  "function-result",
] as const;

export type TopicName = (typeof TOPIC_NAMES)[number];

export interface Topic {
  readonly name: TopicName;
  /** "not in language" is never held against the student, and "unknown" needs a person. */
  readonly status: "found" | "missing" | "not in language" | "unknown";
  readonly file: string | null;
  readonly line: number | null;
  /** The line of source. */
  readonly code: string;
}

/** Python's "match" counts as a switch, but is no reason to ask for one. */
const NOT_IN_LANGUAGE: Readonly<Record<string, readonly TopicName[]>> = {
  python: ["do-while", "switch"],
};

const BY_NODE_TYPE: readonly (readonly [RegExp, TopicName])[] = [
  [/^if_statement$/, "if"],
  [/^elif_clause$/, "else-if"],
  [/^(conditional|ternary)_expression$/, "conditional-operator"],
  [/^(switch_(statement|expression)|match_statement)$/, "switch"],
  [/^do_statement$/, "do-while"],
  [/^while_statement$/, "while"],
  [
    /^(for_statement|for_in_(statement|clause)|for_range_loop|enhanced_for_statement|foreach_statement)$/,
    "for",
  ],
];
const BY_OPERATOR: readonly (readonly [RegExp, TopicName])[] = [
  [/^\+[+=]?$/, "addition"],
  [/^-[-=]?$/, "subtraction"],
  [/^\*=?$/, "multiplication"],
  [/^\/\/?=?$/, "division"],
  [/^%=?$/, "modulus"],
];
const OPERATION = /^(binary_(expression|operator)|(augmented_)?assignment(_expression)?)$/;

export function findTopics(files: readonly ParsedFile[]): Topic[] {
  const fileTopics = fileOperations(files);
  const first = new Map<TopicName, SyntaxNode>();
  for (const { nodes } of files) {
    const textNodes = new Set(textVariables(nodes));
    // From the leaves up, so that "a" + b + c is known to join text at both signs.
    for (const node of nodes.toReversed())
      if (
        isString(node) ||
        node.type === "list" ||
        (OPERATION.test(node.type) && operands(node).some((one) => textNodes.has(one)))
      )
        textNodes.add(node);
    for (const node of nodes) {
      const arithmetic = textNodes.has(node) ? [] : arithmeticIn(node);
      for (const name of [
        ...arithmetic,
        ...statementIn(node),
        ...functionUseIn(node),
        ...fileTopics(node),
      ])
        if (!first.has(name)) first.set(name, node);
    }
  }

  const isWhole = files.length > 0 && files.every(({ hasErrors }) => !hasErrors);
  return TOPIC_NAMES.map((name): Topic => {
    const node = first.get(name);
    if (node)
      return {
        name,
        status: "found",
        file: node.file,
        line: node.line,
        code: node.text.split("\n", 1)[0].slice(0, 120),
      };
    const isLacking = NOT_IN_LANGUAGE[files[0]?.language]?.includes(name);
    return {
      name,
      status: isLacking ? "not in language" : isWhole ? "missing" : "unknown",
      file: null,
      line: null,
      code: "",
    };
  });
}

/** The uses of each variable that its own function only ever sets to a string. */
function textVariables(nodes: readonly SyntaxNode[]): SyntaxNode[] {
  const scopes = new Map<SyntaxNode | null, SyntaxNode[]>();
  for (const node of nodes) {
    let scope = node.parent;
    while (scope && !isLambda(scope) && functionName(scope) === null) scope = scope.parent;
    if (!scopes.get(scope)?.push(node)) scopes.set(scope, [node]);
  }
  return [...scopes.values()].flatMap((own) => {
    const isText = new Map<string, boolean>();
    for (const node of own) {
      const binding = operators(node).includes("=") ? bindingOf(node) : null;
      if (binding)
        isText.set(binding.name, isText.get(binding.name) !== false && isString(binding.value));
    }
    return own.filter(({ type, text }) => type === "identifier" && isText.get(text));
  });
}

function arithmeticIn(node: SyntaxNode): TopicName[] {
  const isStep = /^(update|(pre|post)fix_unary)_expression$/.test(node.type);
  if (!isStep && !OPERATION.test(node.type)) return [];
  const signs = operators(node).filter((sign) => !isStep || sign.length === 2);
  return BY_OPERATOR.filter(([pattern]) => signs.some((sign) => pattern.test(sign))).map(
    ([, name]) => name,
  );
}

function statementIn(node: SyntaxNode): TopicName[] {
  const names = BY_NODE_TYPE.filter(([type]) => type.test(node.type)).map(([, name]) => name);
  if (
    node.field !== "alternative" ||
    node.parent?.type !== "if_statement" ||
    node.type === "elif_clause"
  )
    return names;
  const branch = node.type === "else_clause" ? operands(node)[0] : node;
  return [...names, branch?.type === "if_statement" ? "else-if" : "if-else"];
}

function functionUseIn(node: SyntaxNode): TopicName[] {
  const name = functionName(node);
  if (name === null || isEntryPoint(name)) return [];
  return [
    ...(parametersOf(node).length > 0 ? ["function-parameters" as const] : []),
    ...(hasResult(node) ? ["function-result" as const] : []),
  ];
}

function hasResult(node: SyntaxNode): boolean {
  const body = child(node, "body");
  if (body === undefined) return false;
  if (!/block|compound_statement|constructor_body/.test(body.type))
    return child(node, "returns", "type")?.text !== "void";
  const within = [body];
  for (const inner of within) {
    if (inner.type === "return_statement" && operands(inner).length > 0) return true;
    within.push(...inner.children.filter((one) => !isLambda(one) && functionName(one) === null));
  }
  return false;
}
