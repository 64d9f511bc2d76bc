// Expect: line 2: TypeError
console.log(require("fs").readFileSinc(0));
