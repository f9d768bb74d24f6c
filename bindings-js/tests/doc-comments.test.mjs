// Reads the built declarations as an editor does, and runs the examples in their comments.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as clarigate from "clarigate";
import { API, ModuleKind, SymbolFlags } from "typescript/sync";

const root = join(import.meta.dirname, "../..");
const { exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const declarations = Object.entries(exports)
  .filter(([, entry]) => entry.require)
  .map(([name, entry]) => [name, join(root, entry.require.replace(/\.js$/, ".d.ts"))]);

const api = new API({ cwd: root });
after(() => api.close());
const program = api.createProgram(
  declarations.map(([, file]) => file),
  { module: ModuleKind.NodeNext, types: ["node"], skipLibCheck: true },
);
const { checker } = program.getProject();

/** What a module exports, and the members that its classes and interfaces declare. */
function* symbolsOf(file) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  for (const exported of checker.getExportsOfModule(module)) {
    const isAlias = exported.flags & SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    yield [exported.name, symbol];
    for (const member of symbol.getMembers().values()) {
      if (member.flags & SymbolFlags.ClassMember && !member.name.startsWith("#")) {
        yield [`${exported.name}.${member.name}`, member];
      }
    }
  }
}

for (const [entry, file] of declarations) {
  test(`all that ${join("clarigate", entry)} exports has a doc comment`, () => {
    const symbols = [...symbolsOf(file)];
    const bare = symbols.filter(([, symbol]) => !symbol.getDocumentationComment(checker));
    const names = bare.map(([name]) => name);
    assert.notEqual(symbols.length, 0);
    assert.deepEqual(names, []);
  });
}

test("each example gives the result that it shows", async () => {
  const examples = [...symbolsOf(declarations[0][1])]
    .flatMap(([, symbol]) => symbol.getJsDocTags(checker))
    .filter(({ name }) => name === "example");
  assert.notEqual(examples.length, 0);
  for (const { text } of examples) {
    const code = text
      .replace(/^\s*```.*$/gm, "")
      .replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepEqual($1, $2, text);");
    assert.match(code, /assert/, `this example shows no result: ${text}`);
    const scope = { ...clarigate, assert, text };
    delete scope.default;
    delete scope["module.exports"];
    await new Function(...Object.keys(scope), `return (async () => {${code}})()`)(
      ...Object.values(scope),
    );
  }
});
