// The panel. Names and labels are only ever appended as text.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function widgets({ widget, scalar, value, range, step, entries }) {
  const number = (index, [low, high] = range ?? []) => element("input", {
    type: low ? "range" : "number", min: low?.[index] ?? "", max: high?.[index] ?? "",
    step: step ?? (scalar === "Float" ? "any" : 1), value: value[index],
    oninput: ({ target }) => { value[index] = target.valueAsNumber || 0; },
  });
  const checkbox = (index) => element("input", {
    type: "checkbox", checked: value[index] !== 0,
    oninput: ({ target }) => { value[index] = Number(target.checked); },
  });
  const hex = (level) => Math.round(255 * Math.max(0, Math.min(1, level))).toString(16).padStart(2, "0");
  switch (widget) {
    case "button":
      return [element("button", { onclick: () => { value[0] = 1; } }, "Trigger")];
    case "menu":
      return [element("select", { oninput: ({ target }) => { value[0] = Number(target.value); } },
        ...entries.map(([label, entry]) => element("option", { value: entry, selected: entry === value[0] }, label)))];
    case "colour":
      return [element("input", {
        type: "color", value: "#" + value.slice(0, 3).map(hex).join(""),
        oninput: ({ target }) => value.splice(0, 3, ...target.value.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255)),
      }), ...(value.length > 3 ? [number(3, [[0, 0, 0, 0], [1, 1, 1, 1]])] : [])];
    default:
      return value.slice(0, 16).map((_, index) => (scalar === "Bool" ? checkbox(index) : number(index)));
  }
}

function fillPanel({ title, author, controls }, actions) {
  document.title = document.querySelector("summary").textContent = author ? `${title} by ${author}` : title;
  const panel = document.querySelector("details");
  // Space and Enter are the shader's, so what the pointer clicked must not keep the focus.
  panel.onclick = ({ target, detail }) => { if (detail && target.matches("button, summary")) target.blur(); };
  panel.append(
    ...controls.map((control) => element("label", {}, control.label ?? control.name, element("span", {}, ...widgets(control)))),
    ...Object.entries(actions).map(([name, onclick]) => element("button", { onclick }, name)),
  );
}

