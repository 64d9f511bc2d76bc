title: "Twice, in Rust"
timeLimitMs: 1000
memoryLimitMb: 256
isSpecialJudge: false
