// The pointer, the keys and the camera, by the same rules as in fraglab's window.

function watchInput(canvas, hasCamera) {
  const input = {
    hover: [0, 0], dragged: [0, 0], pressed: [0, 0], buttons: 0, isNewPress: false,
    orbit: [0, 0, 1], pan: [0, 0, 0],
    // Rows for held, pressed, toggled and released.
    keys: new Uint8Array(256 * 4),
    drag() {
      const sign = (isPositive) => (isPositive ? 1 : -1);
      return [...this.dragged, this.pressed[0] * sign(this.buttons & 1), this.pressed[1] * sign(this.isNewPress)];
    },
    endFrame() {
      this.isNewPress = false;
      this.keys.fill(0, 256, 512).fill(0, 768);
    },
  };

  function moveCamera([x, y], isPan) {
    const [yaw, pitch, distance] = input.orbit;
    if (!isPan) {
      input.orbit = [(yaw - Math.PI * x) % (2 * Math.PI), Math.max(-Math.PI / 2, Math.min(Math.PI / 2, pitch - Math.PI * y)), distance];
      return;
    }
    const right = [Math.cos(yaw), 0, -Math.sin(yaw)];
    const up = [-Math.sin(pitch) * Math.sin(yaw), Math.cos(pitch), -Math.sin(pitch) * Math.cos(yaw)];
    input.pan = input.pan.map((place, axis) => place - 0.6 * distance * (x * right[axis] + y * up[axis]));
  }

  function point(event) {
    const box = canvas.getBoundingClientRect();
    const before = input.hover;
    input.hover = [(event.clientX - box.left) * canvas.width / box.width, (box.bottom - event.clientY) * canvas.height / box.height];
    if (hasCamera && input.buttons) {
      moveCamera(input.hover.map((now, axis) => (now - before[axis]) / canvas.height), input.buttons & 2 || event.shiftKey);
    }
    if (event.buttons & 1) input.dragged = input.hover.map(Math.floor);
    if (event.buttons & 1 && !(input.buttons & 1)) [input.pressed, input.isNewPress] = [input.dragged, true];
    input.buttons = event.buttons;
    document.body.classList.add("touched");
  }

  function release(key) {
    input.keys[768 + key] |= input.keys[key];
    input.keys[key] = 0;
  }

  for (const kind of ["pointerdown", "pointermove"]) canvas.addEventListener(kind, point);
  // A drag may end over the panel.
  addEventListener("pointerup", (event) => input.buttons && point(event), { capture: true });
  canvas.addEventListener("contextmenu", (event) => hasCamera && event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    input.orbit[2] = Math.max(1e-3, Math.min(1e3, input.orbit[2] * 0.9 ** (-event.deltaY / 100)));
  }, { passive: true });
  addEventListener("keydown", ({ keyCode, target }) => {
    if (target.matches?.("input, select") || input.keys[keyCode]) return;
    input.keys[keyCode] = input.keys[256 + keyCode] = 255;
    input.keys[512 + keyCode] ^= 255;
  });
  addEventListener("keyup", ({ keyCode }) => release(keyCode));
  addEventListener("blur", () => { for (let key = 0; key < 256; key++) release(key); });
  return input;
}

