title: "가장 큰 구간 합"
timeLimitMs: 500
memoryLimitMb: 256
isSpecialJudge: false
