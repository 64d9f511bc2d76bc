// Follows a solution's own text. See driver.hpp.
// eslint-disable-next-line no-unused-vars
function unstuckCall(solve) {
  const asJson = (value) => {
    if (typeof value === "string") return JSON.stringify(value);
    if (value === undefined || value === null) return "null";
    if (value[Symbol.iterator]) return `[${Array.from(value, asJson).join(",")}]`;
    return typeof value === "object" ? JSON.stringify(value) : String(value);
  };
  const lines = require("fs").readFileSync(0, "utf8").split("\n").filter(Boolean);
  const result = solve(...lines.map((line) => JSON.parse(line)));
  process.stdout.write(`\n@unstuck-answer ${asJson(result)}\n`);
}
