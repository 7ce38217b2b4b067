// Writes the types of `hotcorner/client` into dist/types. It takes seconds, so only a package that is packed has them.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { dist, exportedFile, root } from "./workspace.mjs";

const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
const options = {
  ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
  rootDir: join(root, "packages"),
  outDir: join(dist, "types"),
};

/** @type {(specifier: string) => string} */
const sourceOf = (specifier) =>
  (specifier.startsWith("@hotcorner/") && exportedFile(specifier)?.replace(/\.ts$/, "")) || specifier;

/** @type {ts.CompilerHost} */
const host = {
  ...ts.createCompilerHost(options),
  resolveModuleNameLiterals: (names, importer) =>
    names.map(({ text }) => ts.resolveModuleName(sourceOf(text), importer, options, ts.sys)),
};

/**
 * An installed package has no workspace links, and Node's own resolution wants a file's extension.
 * @type {(specifier: string, importer: string) => string}
 */
function asInstalled(specifier, importer) {
  if (!/^(\.|@hotcorner\/)/.test(specifier)) return specifier;
  const path = relative(dirname(importer), resolve(dirname(importer), sourceOf(specifier)));
  return `./${path.replaceAll("\\", "/")}.js`;
}

/** @type {ts.WriteFileCallback} */
function write(file, text, _bom, _onError, sources = []) {
  const importer = sources[0]?.fileName ?? file;
  for (const { fileName } of ts.preProcessFile(text).importedFiles) {
    text = text.replaceAll(`"${fileName}"`, `"${asInstalled(fileName, importer)}"`);
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const program = ts.createProgram([join(root, "packages/protocol/src/client.ts")], options, host);
const { diagnostics } = program.emit(undefined, write);
if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, host));
