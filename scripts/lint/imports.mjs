// The two rules of the layout that eslint has none of its own for.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { exportedFile, root } from "../workspace.mjs";

/**
 * Listens for every import and re-export, static or dynamic.
 * @type {(check: (specifier: string, node: import("eslint").Rule.Node) => void) => import("eslint").Rule.RuleListener}
 */
const onImport = (check) => ({
  ":matches(ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration, ImportExpression, TSImportType) > .source":
    (/** @type {import("eslint").Rule.Node} */ node) => node.type === "Literal" && check(String(node.value), node),
});

/** @type {import("eslint").Rule.RuleModule} */
const listedExports = {
  meta: { messages: { unlisted: 'Its package.json does not list "{{specifier}}" under "exports".' } },
  create: (context) =>
    onImport((specifier, node) => {
      if (specifier.startsWith("@hotcorner/") && !existsSync(exportedFile(specifier) ?? "")) {
        context.report({ node, messageId: "unlisted", data: { specifier } });
      }
    }),
};

/**
 * A package's index and an app's main gather all of its folders, and nothing imports a test.
 * @type {(file: string) => boolean}
 */
const isExempt = (file) =>
  file.endsWith(".test.ts") || (basename(dirname(file)) === "src" && /^(index|main)\.ts$/.test(basename(file)));

/** @type {(file: string, specifier: string) => string | null} */
function folderImported(file, specifier) {
  if (!specifier.startsWith(".")) return null;
  const path = resolve(dirname(file), specifier);
  return !existsSync(`${path}.ts`) && existsSync(join(path, "index.ts")) ? path : dirname(path);
}

/**
 * The first file directly in `folder` that imports from `other`.
 * @type {(folder: string, other: string) => string | undefined}
 */
function importerOf(folder, other) {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => join(folder, name))
    .filter((file) => file.endsWith(".ts") && !isExempt(file))
    .find((file) => {
      const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
      return importedFiles.some(({ fileName }) => folderImported(file, fileName) === other);
    });
}

/** @type {import("eslint").Rule.RuleModule} */
const noFolderCycle = {
  meta: { messages: { cycle: "No two folders import each other, and {{file}} imports this one." } },
  create({ filename, report }) {
    if (isExempt(filename)) return {};
    const seen = new Set([dirname(filename)]);
    return onImport((specifier, node) => {
      const folder = folderImported(filename, specifier);
      if (folder === null || seen.has(folder)) return;
      seen.add(folder);
      const file = importerOf(folder, dirname(filename));
      if (file) report({ node, messageId: "cycle", data: { file: relative(root, file) } });
    });
  },
};

export const layout = { rules: { "listed-exports": listedExports, "no-folder-cycle": noFolderCycle } };
