// Python runs here, off the page's thread, so that sand and pieces move while bots think.

const PYODIDE = new URL("{pyodide}/", location).href

async function fetched(url) {
  const response = await fetch(url)
  if (!response.ok) throw new Error(`${url}: ${response.status}`)
  return response
}

// Pyodide waits for ever if its WebAssembly is missing or comes with the wrong media type.
const instantiate = WebAssembly.instantiateStreaming
WebAssembly.instantiateStreaming = async (coming, imports) => {
  try {
    const response = await coming, headers = {"content-type": "application/wasm"}
    const labelled = response.headers.get("content-type") === headers["content-type"]
    return await instantiate(labelled ? response : new Response(response.body, {headers}), imports)
  } catch (error) {
    broke(error)
    throw error
  }
}

async function runtime() {
  const [loader, core] = await Promise.all([import(`${PYODIDE}pyodide.js`), import(`${PYODIDE}pyodide.asm.js`)])
  return loader.loadPyodide({indexURL: PYODIDE, createPyodideModule: core.default})
}

async function start() {
  const code = fetched(`python.zip${location.search}`).then(response => response.arrayBuffer())
  const [pyodide, archive] = await Promise.all([runtime(), code])
  pyodide.unpackArchive(archive, "zip", {extractDir: pyodide.runPython("import site; site.getsitepackages()[0]")})
  return pyodide.pyimport("kitchen_ui.hosts.site.host").connect(frame => postMessage(frame))
}

function broke(error) {
  postMessage({broken: String(error)})
}

const started = start()
started.catch(broke)
onmessage = ({data}) => started.then(receive => receive(data)).catch(broke)
