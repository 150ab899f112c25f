// Where a visitor is on a route, at a time: out from the gate, a long look, and back.

const CELLS_A_SECOND = 0.42;
const LOOK_SECONDS = 7;

export class Walk {
  constructor(route) {
    this.points = route.split(",").map((point) => point.split(" ").map(Number));
    this.legs = this.points.slice(1).map(([x, y], index) => {
      const [fromX, fromY] = this.points[index];
      return { fromX, fromY, across: x - fromX, down: y - fromY, length: Math.hypot(x - fromX, y - fromY) };
    });
    this.oneWay = this.legs.reduce((sum, leg) => sum + leg.length, 0) / CELLS_A_SECOND;
    this.seconds = 2 * this.oneWay + LOOK_SECONDS;
  }

  at(seconds) {
    const returning = seconds > this.oneWay + LOOK_SECONDS;
    const fromGate = returning ? this.seconds - seconds : Math.min(seconds, this.oneWay);
    let left = fromGate * CELLS_A_SECOND;
    let index = 0;
    while (index < this.legs.length - 1 && left > this.legs[index].length) left -= this.legs[index++].length;
    const { fromX, fromY, across, down, length } = this.legs[index];
    const outward = Math.abs(across) > Math.abs(down) ? (across > 0 ? 0 : 2) : down > 0 ? 1 : 3;
    return {
      x: fromX + (across * left) / length,
      y: fromY + (down * left) / length,
      direction: returning ? (outward + 2) % 4 : outward,
      moving: fromGate < this.oneWay,
      fromGate,
    };
  }
}
