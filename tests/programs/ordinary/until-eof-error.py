def Somme(n):
    return sum(range(n + 1))
lines = []
while True:
    try:
        lines.append(input())
    except EOFError:
        break
print(Somme(int(lines[0])))
