// Draws the passes as fraglab does. With `#time=1.5&size=640x360&fps=60` after its address, the
// page holds the frame that `fraglab render` draws for those.

const shader = JSON.parse(document.getElementById("shader").textContent);
const canvas = document.querySelector("canvas");
const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true });

const OPERATIONS = {
  Width: () => canvas.width, Height: () => canvas.height,
  Add: (a, b) => a + b, Subtract: (a, b) => a - b, Multiply: (a, b) => a * b, Divide: (a, b) => a / b,
  Remainder: (a, b) => a % b, Power: Math.pow, Min: Math.min, Max: Math.max, Floor: Math.floor,
  Ceil: Math.ceil, Round: Math.round, Abs: Math.abs, Sqrt: Math.sqrt,
};
const KINDS = { Flat: "TEXTURE_2D", Cube: "TEXTURE_CUBE_MAP", Volume: "TEXTURE_3D" };
const FORMATS = { Byte: "RGBA8", Half: "RGBA16F", Float: "RGBA32F", Keys: "R8" };
const WRAPS = { Clamp: "CLAMP_TO_EDGE", Repeat: "REPEAT", Mirror: "MIRRORED_REPEAT" };
const CORNERS = "#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";
const SHOW = `#version 300 es
  precision highp float; uniform highp sampler2D iChannel0; uniform vec3 iResolution; out vec4 color;
  void main() {
    color = clamp(texture(iChannel0, gl_FragCoord.xy / iResolution.xy), 0., 1.);
    color = vec4(color.rgb * ${shader.keepsAlpha ? "color.a" : "1."}, 1);
  }`;

function evaluate(formula) {
  if (typeof formula === "string") return shader.controls.find(({ name }) => name === formula).value[0];
  return Array.isArray(formula) ? OPERATIONS[formula[0]](...formula.slice(1).map(evaluate)) : formula;
}

function link(code) {
  const program = gl.createProgram();
  for (const [stage, source] of [[gl.VERTEX_SHADER, CORNERS], [gl.FRAGMENT_SHADER, code]]) {
    const compiled = gl.createShader(stage);
    gl.shaderSource(compiled, source);
    gl.compileShader(compiled);
    if (!gl.getShaderParameter(compiled, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(compiled));
    gl.attachShader(program, compiled);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
  return program;
}

function makeTexture(dimension, precision, [width, height, depth = 1]) {
  const kind = gl[KINDS[dimension]];
  const isVolume = dimension === "Volume";
  const texture = { raw: gl.createTexture(), kind, precision, size: [width, height, isVolume ? depth : 1], hasMipmaps: false };
  texture.faces = dimension === "Cube" ? [0, 1, 2, 3, 4, 5].map((face) => gl.TEXTURE_CUBE_MAP_POSITIVE_X + face) : [kind];
  gl.bindTexture(kind, texture.raw);
  const levels = 1 + Math.floor(Math.log2(Math.max(...texture.size)));
  if (isVolume) gl.texStorage3D(kind, levels, gl[FORMATS[precision]], ...texture.size);
  else gl.texStorage2D(kind, levels, gl[FORMATS[precision]], width, height);
  return texture;
}

async function loadPicture({ dimension, precision, size, texels }) {
  const deflated = new Blob([Uint8Array.from(atob(texels), (letter) => letter.charCodeAt(0))]);
  const bytes = await new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  const [data, type] = precision === "Float" ? [new Float32Array(bytes), gl.FLOAT] : [new Uint8Array(bytes), gl.UNSIGNED_BYTE];
  const texture = makeTexture(dimension, precision, size);
  if (dimension === "Volume") gl.texSubImage3D(texture.kind, 0, 0, 0, 0, ...size, gl.RGBA, type, data);
  else texture.faces.forEach((face, at) => gl.texSubImage2D(face, 0, 0, 0, size[0], size[1], gl.RGBA, type, data, at * size[0] * size[1] * 4));
  return texture;
}

function drawInto(texture, face = 0) {
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, texture.faces[face], texture.raw, 0);
  gl.viewport(0, 0, texture.size[0], texture.size[1]);
}

// Each target is its latest texture and a spare. A new size keeps what fits.
function fit(target) {
  const longest = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  const size = target.size.map((side) => Math.min(Math.max(1, Math.floor(evaluate(side)) || 1), longest));
  if (size.every((side, axis) => side === target.textures?.[0].size[axis])) return;
  target.textures = [0, 1].map((index) => {
    const [old, texture] = [target.textures?.[index], makeTexture(target.dimension, target.precision, size)];
    if (old) {
      drawInto(old);
      gl.copyTexSubImage2D(texture.kind, 0, 0, 0, 0, 0, ...size.map((side, axis) => Math.min(side, old.size[axis])));
      gl.deleteTexture(old.raw);
    }
    return texture;
  });
}

function bind(channel, texture, { minify, magnify, wrap }) {
  if (texture.precision === "Float" && !gl.getExtension("OES_texture_float_linear")) minify = magnify = "NEAREST";
  gl.activeTexture(gl.TEXTURE0 + channel);
  gl.bindTexture(texture.kind, texture.raw);
  if (minify.includes("MIPMAP") && !texture.hasMipmaps) {
    gl.generateMipmap(texture.kind);
    texture.hasMipmaps = true;
  }
  gl.texParameteri(texture.kind, gl.TEXTURE_MIN_FILTER, gl[minify]);
  gl.texParameteri(texture.kind, gl.TEXTURE_MAG_FILTER, gl[magnify]);
  for (const axis of "STR") gl.texParameteri(texture.kind, gl["TEXTURE_WRAP_" + axis], gl[WRAPS[wrap]]);
}

function use(program, uniforms) {
  gl.useProgram(program);
  for (let channel = 0; channel < 16; channel++) {
    gl.activeTexture(gl.TEXTURE0 + channel);
    for (const kind of Object.values(KINDS)) gl.bindTexture(gl[kind], null);
    gl.uniform1i(gl.getUniformLocation(program, "iChannel" + channel), channel);
  }
  for (const [name, [setter, values]] of Object.entries(uniforms)) gl[`uniform${setter}v`](gl.getUniformLocation(program, name), values);
}

// The events after which a picture that stands still is drawn again.
const CHANGES = ["input", "click", "pointerup", "wheel", "keydown", "keyup", "blur", "resize"];

async function play() {
  if (!gl) throw new Error("This page needs WebGL 2.");
  if (!gl.getExtension("EXT_color_buffer_float") && shader.targets.some(({ precision }) => precision !== "Byte")) {
    throw new Error("This browser cannot draw into buffers of floats.");
  }
  const [programs, show] = [shader.passes.map(({ code }) => link(code)), link(SHOW)];
  const pictures = await Promise.all(shader.pictures.map(loadPicture));
  const keyboards = [3, 4].map((rows) => makeTexture("Flat", "Keys", [256, rows]));
  const [input, framebuffer] = [watchInput(canvas, shader.hasCamera), gl.createFramebuffer()];

  function draw(frame, time, delta, date) {
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    shader.targets.forEach(fit);
    for (const { raw, kind, size } of keyboards) {
      gl.bindTexture(kind, raw);
      gl.texSubImage2D(kind, 0, 0, 0, size[0], size[1], gl.RED, gl.UNSIGNED_BYTE, input.keys);
    }
    const values = shader.controls.flatMap(({ value }) => value);
    const seconds = (date - new Date(date).setHours(0, 0, 0, 0)) / 1000;
    shader.passes.forEach(({ target, inputs }, index) => {
      const [program, textures] = [programs[index], shader.targets[target].textures];
      const read = ({ kind, index }) => ({ target: shader.targets[index]?.textures[0], picture: pictures[index], keyboard: keyboards[index] })[kind];
      const sizes = new Float32Array(3 * 16);
      inputs.forEach((it) => sizes.set(read(it).size, 3 * it.channel));
      use(program, {
        iResolution: ["3f", textures[1].size], iTime: ["1f", [time]], iTimeDelta: ["1f", [delta]],
        iFrameRate: ["1f", [1 / delta]], iFrame: ["1i", [frame]], iSampleRate: ["1f", [44100]],
        iDate: ["4f", [date.getFullYear(), date.getMonth(), date.getDate(), seconds]],
        iMouse: ["4f", input.drag()], iHover: ["4f", [...input.hover, 0, 0]],
        iMouseButton: ["4f", [input.buttons & 1, (input.buttons >> 1) & 1, 0, 0]],
        iOrbit: ["3f", input.orbit], iPan: ["3f", input.pan], iChannelResolution: ["3f", sizes],
        iControls: ["4f", [...values, ...Array(4 - (values.length % 4)).fill(0)]],
      });
      inputs.forEach((it) => bind(it.channel, read(it), it.sampling));
      textures[1].faces.forEach((_, face) => {
        drawInto(textures[1], face);
        if (!shader.hasFeedback) gl.clear(gl.COLOR_BUFFER_BIT);
        gl.uniformMatrix3fv(gl.getUniformLocation(program, "iCubeFace"), false, shader.cubeFaces[face]);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
      });
      textures.reverse()[0].hasMipmaps = false;
    });
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, canvas.width, canvas.height);
    use(show, { iResolution: ["3f", [canvas.width, canvas.height, 1]] });
    bind(0, shader.targets[shader.passes.at(-1).target].textures[0], { minify: "LINEAR", magnify: "LINEAR", wrap: "Clamp" });
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    input.endFrame();
    shader.controls.filter(({ widget }) => widget === "button").forEach(({ value }) => value.fill(0));
  }

  const asked = new URLSearchParams(location.hash.slice(1));
  const size = asked.get("size")?.split("x").map(Number);
  if (size) [canvas.style.width, canvas.style.height] = size.map((side) => `${side / devicePixelRatio}px`);
  function resize() {
    const wanted = size ?? [innerWidth, innerHeight].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (canvas.width !== wanted[0] || canvas.height !== wanted[1]) [canvas.width, canvas.height] = wanted;
  }
  function clearBuffers() {
    for (const target of shader.targets) {
      target.textures?.forEach(({ raw }) => gl.deleteTexture(raw));
      target.textures = undefined;
    }
  }

  if (asked.has("time")) {
    const [time, rate] = [Number(asked.get("time")), Number(asked.get("fps") ?? 60)];
    const hold = () => {
      resize();
      clearBuffers();
      const last = Math.round(time * rate);
      for (let frame = shader.hasFeedback ? 0 : last; frame <= last; frame++) {
        const now = frame === last ? time : frame / rate;
        draw(frame, now, 1 / rate, new Date(new Date(2024, 0, 15, 12).getTime() + 1000 * now));
      }
    };
    fillPanel(shader, {});
    for (const kind of CHANGES) addEventListener(kind, hold);
    return hold();
  }

  let [frame, time, before, isPaused] = [0, 0, undefined, false];
  fillPanel(shader, {
    Pause: ({ target }) => { target.textContent = (isPaused = !isPaused) ? "Play" : "Pause"; },
    Restart: () => { [frame, time] = [0, 0]; clearBuffers(); },
  });
  let isStale = true;
  for (const kind of CHANGES) addEventListener(kind, () => { isStale = true; });
  requestAnimationFrame(function next(now) {
    // A hidden page gets no frames, and its time should not jump when it comes back.
    const delta = before === undefined || isPaused ? 0 : Math.min((now - before) / 1000, 0.5);
    if (!isPaused || isStale || input.buttons) {
      resize();
      draw(frame++, (time += delta), delta || 1 / 60, new Date());
    }
    [before, isStale] = [now, false];
    requestAnimationFrame(next);
  });
}

play().catch((error) => Object.assign(document.getElementById("problem"), { hidden: false, textContent: error.message }));
