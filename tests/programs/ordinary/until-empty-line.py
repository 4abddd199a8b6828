import sys
def Somme(n):
    return sum(range(n + 1))
lines = list(iter(sys.stdin.readline, ''))
print(Somme(int(lines[0])))
