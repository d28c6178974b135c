// This tells the Siege what a gamepad holds, and presses the screen's buttons for it.
"use strict";
(() => {
  const DEAD_ZONE = 0.35;
  const [A, B, Y, LB, RB, LT, RT, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 3, 4, 5, 6, 7, 9, 12, 13, 14, 15];
  const game = document.getElementById("game");
  const press = (control) => control && presses.isReady(control) && control.click();
  const pick = (number) => () => press(document.querySelector(`#offer [value="take ${number}"]`));

  function start() {
    if (document.getElementById("arms")) document.dispatchEvent(new CustomEvent("swingy:switch"));
    else press(document.querySelector("#ending .primary"));
  }

  // These act once, as they go down. None of them fires, so a fight never picks a boon.
  const ONCE = new Map([[START, start], [LB, pick(1)], [Y, pick(2)], [RB, pick(3)]]);
  let wereDown = [];
  let polling = false;

  function poll() {
    const pad = [...navigator.getGamepads()].find(Boolean);
    const down = (...buttons) => buttons.some((button) => pad?.buttons[button]?.pressed);
    const stick = (first) => {
      const [x, y] = [pad?.axes[first] ?? 0, pad?.axes[first + 1] ?? 0];
      return Math.hypot(x, y) > DEAD_ZONE && [x, y];
    };
    const cross = down(UP, DOWN, LEFT, RIGHT) && [down(RIGHT) - down(LEFT), down(DOWN) - down(UP)];
    const [move, line] = [stick(0) || cross, stick(2)];
    siegeHands.hold("left stick", move && { move });
    siegeHands.hold("right stick", line && { fire: "shoot", aim: () => siegeMotion.pointAlong(line) });
    siegeHands.hold("A", down(A, RT) && { fire: "shoot" });
    siegeHands.hold("B", down(B, LT) && { fire: "secondary" });
    const areDown = [...ONCE.keys()].filter((button) => down(button));
    areDown.filter((button) => !wereDown.includes(button)).forEach((button) => ONCE.get(button)());
    wereDown = areDown;
    polling = game.classList.toggle("with-gamepad", Boolean(pad));
    if (polling) requestAnimationFrame(poll);
  }
  addEventListener("gamepadconnected", () => polling || poll());
})();
