/**
 * node compile.mjs ARCHIVE...: replace the sources in each zip file by byte code, so that the page compiles nothing.
 * Byte code must come from Pyodide's own Python. This runs in the folder that holds Pyodide's files.
 */

import fs from "node:fs";
import path from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const COMPILE = `
import importlib.util, marshal, zipfile

with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        data = sources.read(name)
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True)
            name, data = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        compiled.writestr(zipfile.ZipInfo(name), data)
`;

const { loadPyodide } = await import(pathToFileURL(path.resolve("pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
for (const archive of process.argv.slice(2)) {
  pyodide.FS.writeFile("sources.zip", fs.readFileSync(archive));
  pyodide.runPython(COMPILE);
  fs.writeFileSync(archive, pyodide.FS.readFile("compiled.zip"));
}
