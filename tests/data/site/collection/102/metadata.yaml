title: "Two parts"
timeLimitMs: 1000
memoryLimitMb: 256
isSpecialJudge: true
