def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    spare = set(reserve) - set(lost)
    dry = n
    for student in sorted(lost):
        if student - 1 in spare:
            spare.remove(student - 1)
        elif student + 1 in spare:
            spare.remove(student + 1)
        else:
            dry -= 1
    return dry
