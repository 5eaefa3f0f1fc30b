// Lists a program's functions, with what each one does that bears on the assignment.
import {
  bindingOf,
  callOf,
  child,
  functionName,
  isString,
  lastName,
  operands,
  operators,
  type ParsedFile,
  type SyntaxNode,
} from "./syntax.js";

export type Trait = "random" | "input" | "clue words" | "tests a guess";

export interface FunctionFacts {
  /** Empty for the code outside any function. */
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** Its first line of source. */
  readonly code: string;
  readonly traits: Set<Trait>;
  /** Every name that it mentions, which includes the functions that it calls. */
  readonly mentions: Set<string>;
}

const RANDOM_CALL =
  /^(rand|random|rand_r|rand(int|range|below|Int|Bytes)|random(Int|_shuffle)|sample|shuffle|Shuffle|choices?|uniform|arc4random\w*|Next|NextDouble|getRandomValues|NewGuid)$/;
const RANDOM_TYPE =
  /^(random_device|mt19937(_64)?|default_random_engine|uniform_\w+_distribution)$/;
const INPUT_CALL =
  /^(input|raw_input|getpass|scanf(_s)?|gets(_s)?|fgets|getchar|_?getche?|getline|[rR]ead[lL]ine|readln|ReadKey|readSync|question\w*|prompt|nextLine|createInterface)$/;
/** Java has these both on a Scanner and on a Random. */
const AMBIGUOUS_CALL = /^(next|nextInt|nextDouble|ints)$/;
const LENGTH = /\b(len|strlen)\s*\(|\.(length|Length|size|Count)\b/;
const COMPARISON = /^([<>]=?|[!=]==?)$/;
const LOOP = /^for_statement$/;

export function listFunctions(files: readonly ParsedFile[], digits: number): FunctionFacts[] {
  const nodes = files.flatMap((file) => file.nodes);
  const values = new Map(
    nodes
      .flatMap((node) => bindingOf(node) ?? [])
      .map(({ name, value }) => [name, value.text.trim()]),
  );
  const generators = new Set(
    [...values].filter(([, value]) => /^(new )?[\w.]*Random\b/.test(value)).map(([name]) => name),
  );
  for (const node of nodes.filter(({ type }) => type === "declaration")) {
    const [declarator, type] = [
      child(node, "declarator"),
      child(node, "type")?.text.replace(/<.*/s, ""),
    ];
    if (RANDOM_TYPE.test(lastName(type ?? "")))
      generators.add((child(declarator, "declarator") ?? declarator)?.text ?? "");
  }
  const bounds = [10 ** (digits - 1) - 1, 10 ** (digits - 1), 10 ** digits - 1, 10 ** digits].map(
    String,
  );
  const resolved = ({ text }: SyntaxNode): string => {
    const value = /^[\w.]+$/.test(text) ? values.get(lastName(text)) : undefined;
    return value !== undefined && (/^\d+$/.test(value) || LENGTH.test(value)) ? value : text;
  };
  const digitPattern = new RegExp(
    `(\\\\d|\\[0-9\\])\\{(${digits}|${digits - 1})\\}|(\\\\+d|\\[0-9\\]){2}`,
  );

  function testsGuess(node: SyntaxNode): boolean {
    if (isString(node) || node.type === "regex") return digitPattern.test(node.text);
    if (node.type === "identifier")
      return digitPattern.test(values.get(node.text)?.slice(0, 80) ?? "");
    const isRange =
      node.type === "comparison_operator" && operators(node).some((sign) => sign.endsWith("in"));
    if (isRange) return bounds.some((bound) => node.text.includes(`range(${bound}`));
    if (
      !operators(node).some((sign) => COMPARISON.test(sign)) ||
      LOOP.test(node.parent?.type ?? "")
    )
      return false;
    const sides = operands(node).map(resolved);
    const isLength = sides.some((side) => LENGTH.test(side.slice(0, 80)));
    return sides.some((side) => bounds.includes(side) || (isLength && side === String(digits)));
  }

  function traitOf(node: SyntaxNode): Trait | undefined {
    const call = callOf(node);
    if (call && AMBIGUOUS_CALL.test(call.name))
      return call.args.length > 0 || generators.has(call.receiver) ? "random" : "input";
    if (
      call &&
      (RANDOM_CALL.test(call.name) || RANDOM_TYPE.test(call.name) || generators.has(call.name))
    )
      return "random";
    if ((call && INPUT_CALL.test(call.name)) || (node.type === "identifier" && node.text === "cin"))
      return "input";
    if (isString(node) && /^\W*(pico|fermi|bagel)s?\W*$/i.test(node.text)) return "clue words";
    return testsGuess(node) ? "tests a guess" : undefined;
  }

  const factsOf = (name: string, node?: SyntaxNode): FunctionFacts => ({
    name,
    file: node?.file ?? "",
    line: node?.line ?? 0,
    code: node?.text.split("\n", 1)[0].slice(0, 120) ?? "",
    traits: new Set(),
    mentions: new Set(),
  });
  const topLevel = factsOf("");
  const owners = new Map<SyntaxNode | null, FunctionFacts>();
  for (const node of nodes) {
    const name = functionName(node);
    const owner = name === null ? (owners.get(node.parent) ?? topLevel) : factsOf(name, node);
    owners.set(node, owner);
    const trait = traitOf(node);
    if (trait) owner.traits.add(trait);
    if (node.type.endsWith("identifier") && node.text !== owner.name && !isDeclaration(node))
      owner.mentions.add(node.text);
  }
  return [...new Set([topLevel, ...owners.values()])];
}

/** The name in a prototype, or the variable that holds a lambda, is no use of the function. */
function isDeclaration({ field, parent }: SyntaxNode): boolean {
  return field === "declarator" || (field === "name" && parent?.type === "variable_declarator");
}
