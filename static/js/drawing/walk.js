// Where a visitor or an animal is on a route, at a time: out, a long look, and back.

const CELLS_A_SECOND = 0.42;

export class Walk {
  constructor(route, lookSeconds = 7) {
    this.lookSeconds = lookSeconds;
    this.points = route.split(",").map((point) => point.split(" ").map(Number));
    this.legs = this.points.slice(1).map(([x, y], index) => {
      const [fromX, fromY] = this.points[index];
      return { fromX, fromY, across: x - fromX, down: y - fromY, length: Math.hypot(x - fromX, y - fromY) };
    });
    this.oneWay = this.legs.reduce((sum, leg) => sum + leg.length, 0) / CELLS_A_SECOND;
    this.seconds = 2 * this.oneWay + lookSeconds;
  }

  at(seconds) {
    const returning = seconds > this.oneWay + this.lookSeconds;
    const fromStart = returning ? this.seconds - seconds : Math.min(seconds, this.oneWay);
    let left = fromStart * CELLS_A_SECOND;
    let index = 0;
    while (index < this.legs.length - 1 && left > this.legs[index].length) left -= this.legs[index++].length;
    const { fromX, fromY, across, down, length } = this.legs[index];
    const outward = Math.abs(across) > Math.abs(down) ? (across > 0 ? 0 : 2) : down > 0 ? 1 : 3;
    return {
      x: fromX + (across * left) / length,
      y: fromY + (down * left) / length,
      direction: returning ? (outward + 2) % 4 : outward,
      moving: fromStart < this.oneWay,
      fromStart,
    };
  }
}
