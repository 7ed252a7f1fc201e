// Runs compile.py in Pyodide, in the folder that bytecode.py has filled.

const {loadPyodide} = await import(new URL("pyodide.mjs", import.meta.url).href)
const pyodide = await loadPyodide()
pyodide.FS.mkdir("/site")
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, {root: "."}, "/site")
pyodide.runPython("import os, runpy; os.chdir('/site'); runpy.run_path('compile.py')")
export {}
