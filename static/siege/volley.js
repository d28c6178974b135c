// This shows the leader's attack as soon as it is made. The server's own shot takes over from its likeness.
"use strict";
const siegeVolley = (() => {
  const SWING_MS = 220;
  const sparks = document.getElementById("sparks");
  let likenesses = [];

  function likeness(look, transform) {
    const [group, shape] = ["g", "use"].map((name) => document.createElementNS(sparks.namespaceURI, name));
    shape.setAttribute("href", `#s-${look}`);
    shape.setAttribute("transform", transform);
    group.append(shape);
    return sparks.appendChild(group);
  }

  const put = (element, [x, y]) => element.setAttribute("transform", `translate(${x} ${y})`);

  function fire(step, at, [x, y]) {
    const { look, speed, reach } = document.getElementById("field").dataset;
    const angle = Math.atan2(y, x);
    const turned = `rotate(${(angle * 180) / Math.PI})`;
    const element = Number(speed) ? likeness(look, turned) : likeness("swing", `${turned} scale(${reach / 100})`);
    put(element, at);
    if (Number(speed)) return void likenesses.push({ element, step, at, moved: [Math.cos(angle) * speed, Math.sin(angle) * speed] });
    element.classList.add("own-swing");
    setTimeout(() => element.remove(), SWING_MS);
  }

  // A shot has made its first move by the end of the step that fired it.
  function draw(shown, known, isSpent) {
    const last = known + siegeOutbox.steps().length;
    likenesses = likenesses.filter((shot) => {
      const flown = Math.max(0, shown - shot.step + 1);
      const flies = known < shot.step && shot.step <= last && !isSpent(shot, flown);
      if (flies) put(shot.element, shot.at.map((part, axis) => part + shot.moved[axis] * flown));
      else shot.element.remove();
      return flies;
    });
  }

  return { fire, draw };
})();
