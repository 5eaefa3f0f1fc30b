// Parses source files with tree-sitter, into plain trees.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Language as Grammar, Parser, type Tree } from "web-tree-sitter";
import type { Language, Source } from "../build/sources.js";
import type { ParsedFile, SyntaxNode } from "./syntax.js";

export type ParseSources = (files: readonly Source[]) => Promise<ParsedFile[]>;

/** The folder holds the parser and the grammars as NAME.wasm.gz. Each is loaded when first needed. */
export function sourceParser(folder: string): ParseSources {
  const read = (name: string): Buffer => gunzipSync(readFileSync(join(folder, `${name}.wasm.gz`)));
  const parsers = new Map<Language, Promise<Parser>>();
  let runtime: Promise<void> | undefined;

  async function load(language: Language): Promise<Parser> {
    runtime ??= Parser.init({ wasmBinary: read("runtime") });
    await runtime;
    return new Parser().setLanguage(await Grammar.load(read(language)));
  }

  async function parse({ path, language, text }: Source): Promise<ParsedFile> {
    const parser = parsers.get(language) ?? load(language);
    parsers.set(language, parser);
    const tree = (await parser).parse(text) as Tree;
    try {
      return {
        path,
        language,
        nodes: flatten(tree, text, path),
        hasErrors: tree.rootNode.hasError,
      };
    } finally {
      tree.delete();
    }
  }

  return (files) => Promise.all(files.map(parse));
}

/** Every node, in source order. It uses no recursion, because a file may nest to any depth. */
function flatten(tree: Tree, source: string, file: string): SyntaxNode[] {
  const cursor = tree.walk();
  const nodes: SyntaxNode[] = [];
  let parent: SyntaxNode | null = null;
  for (;;) {
    const node: SyntaxNode = {
      type: cursor.nodeType,
      isNamed: cursor.nodeIsNamed,
      field: cursor.currentFieldName,
      text: source.slice(cursor.startIndex, cursor.endIndex),
      file,
      line: cursor.startPosition.row + 1,
      parent,
      children: [],
    };
    if (node.type !== "comment" && !node.type.endsWith("_comment")) {
      nodes.push(node);
      parent?.children.push(node);
    }
    if (cursor.gotoFirstChild()) {
      parent = node;
      continue;
    }
    while (!cursor.gotoNextSibling()) {
      if (!cursor.gotoParent()) {
        cursor.delete();
        return nodes;
      }
      parent = (parent as SyntaxNode).parent;
    }
  }
}
