// Tells the opening, reading, writing and closing of a file from the same things on the console.
import {
  bindingOf,
  type Call,
  callOf,
  child,
  isString,
  lastName,
  operands,
  operators,
  type ParsedFile,
  type SyntaxNode,
} from "./syntax.js";

type Operation = "file-open" | "file-close" | "file-read" | "file-write";

const [OPEN, CLOSE, READ, WRITE] = ["file-open", "file-close", "file-read", "file-write"] as const;

/** Calls that work only on files. Some do all three steps at once. */
const FILE_CALLS: readonly (readonly [RegExp, readonly Operation[]])[] = [
  [
    /^(f?open|fopen_s|openSync|create(Read|Write)Stream|[io]?fstream|Stream(Reader|Writer)|File(Reader|Writer|\w*Stream)|RandomAccessFile|Print(Writer|Stream)|newBuffered\w+|(Append|Create|Open)Text|Open(Read|Write))$/,
    [OPEN],
  ],
  [/^(fclose|closeSync)$/, [CLOSE]],
  [/^(fscanf(_s)?|fgets|f?getc|fread|readSync)$/, [READ]],
  [/^(fprintf(_s)?|fputs|f?putc|fwrite|writeSync)$/, [WRITE]],
  [/^(readFile(Sync)?|read_text|[rR]eadAll\w+|readString|ReadLines)$/, [OPEN, READ, CLOSE]],
  [
    /^((write|append)File(Sync)?|write_text|writeString|(Write|Append)All\w+)$/,
    [OPEN, WRITE, CLOSE],
  ],
];
/** Methods that count only on a file. */
const METHODS: readonly (readonly [RegExp, Operation])[] = [
  [/^(close|dispose|end)$/i, CLOSE],
  [/^(read\w*|next\w*|get|getline|lines)$/i, READ],
  [/^(write\w*|print\w*|append|put)$/i, WRITE],
];
const FILE_TYPE =
  /^([io]?fstream|ostream|(Stream|File|Print|Text)(Reader|Writer|Stream)|(Buffered)?Writer|WriteStream)$/;
const CONSOLE =
  /^[012]$|\bstd(in|out|err)\b|\bSystem\.(in|out|err)\b|\bConsole\b|\/dev\/|\bSTDIN|\bKEYBOARD/i;

/** Gives, for any node of these files, what it does to a file. */
export function fileOperations(
  files: readonly ParsedFile[],
): (node: SyntaxNode) => readonly Operation[] {
  const nodes = files.flatMap((file) => file.nodes);
  const isPython = files[0]?.language === "python";
  const consoleNames = new Set(
    nodes.flatMap((node) => {
      const binding = bindingOf(node);
      return binding &&
        binding.value.text.length < 80 &&
        CONSOLE.test(binding.value.text) &&
        /in|keyboard|fd/i.test(binding.name)
        ? binding.name
        : [];
    }),
  );

  function ofFileCall(node: SyntaxNode): readonly Operation[] {
    const call = callOf(node);
    const found = call && FILE_CALLS.find(([name]) => name.test(call.name));
    if (!call || !found) return [];
    const stream = /^(fgets|f?put[cs]|fread|fwrite)$/.test(call.name)
      ? call.args.at(-1)
      : call.args[0];
    const isConsole =
      stream && (CONSOLE.test(stream.text) || (consoleNames.has(stream.text) && !isString(stream)));
    return isConsole ? [] : found[1];
  }

  const names = new Set<string>();
  const holders = new Set<SyntaxNode>();
  for (const node of nodes) {
    if (hasFileType(node))
      for (const declarator of declaratorsOf(node)) names.add(declaredName(declarator));
    const call = callOf(node);
    if (!ofFileCall(node).includes(OPEN) && call?.name !== "File") continue;
    if (ofFileCall(node).includes(CLOSE)) continue;
    // The variable may hold a wrapper around the file, such as a Scanner.
    for (
      let outer = node.parent;
      outer && !/block|compound|body/.test(outer.type);
      outer = outer.parent
    ) {
      holders.add(outer);
      const name = bindingOf(outer)?.name ?? child(outer, "alias")?.text;
      if (name) names.add(name);
    }
  }
  for (const node of nodes) {
    const binding = bindingOf(node);
    const call = binding && callOf(binding.value);
    if (call && /^(Scanner|BufferedReader)$/.test(call.name) && names.has(call.args[0]?.text))
      names.add(binding.name);
  }
  // Python's parameters have no types, but only files and the console have these methods.
  const isFile = ({ name, receiver }: Call): boolean =>
    names.has(receiver) ||
    receiver === "Files" ||
    (isPython &&
      /^(close|read(lines?)?|write(lines)?)$/.test(name) &&
      receiver !== "" &&
      !CONSOLE.test(receiver));

  return (node) => {
    const call = callOf(node);
    if (call) {
      const known = ofFileCall(node);
      if (known.length > 0) return known;
      if (call.name === "getline" && names.has(call.args[0]?.text)) return [READ];
      if (
        call.name === "print" &&
        call.args.some(({ text }) => /^file\s*=/.test(text) && !CONSOLE.test(text))
      )
        return [WRITE];
      return isFile(call)
        ? METHODS.filter(([name]) => name.test(call.name)).map(([, operation]) => operation)
        : [];
    }
    if (node.type === "binary_expression" && names.has(child(node, "left")?.text ?? ""))
      return operators(node).flatMap((sign) =>
        sign === "<<" ? [WRITE] : sign === ">>" ? [READ] : [],
      );
    if (
      isPython &&
      /^for_(statement|in_clause)$/.test(node.type) &&
      names.has(child(node, "right")?.text ?? "")
    )
      return [READ];
    // These statements close the file at their end.
    if (
      holders.has(node) &&
      (/^(with|try_with_resources|using)_statement$/.test(node.type) ||
        node.children[0]?.text === "using")
    )
      return [CLOSE];
    const isOpenedAtOnce =
      node.type === "declaration" &&
      hasFileType(node) &&
      declaratorsOf(node).some(({ type }) => /^(function|init)_/.test(type));
    return isOpenedAtOnce ? [OPEN] : [];
  };
}

function hasFileType(node: SyntaxNode): boolean {
  return FILE_TYPE.test(lastName(child(node, "type")?.text ?? "")) && callOf(node) === null;
}

function declaratorsOf(node: SyntaxNode): SyntaxNode[] {
  return operands(node).filter(
    ({ field, type }) =>
      field === "declarator" ||
      field === "name" ||
      field === "pattern" ||
      type === "variable_declarator",
  );
}

function declaredName(declarator: SyntaxNode): string {
  return lastName((child(declarator, "declarator", "name") ?? declarator).text);
}
