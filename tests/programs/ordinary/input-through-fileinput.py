import fileinput as lines
def Somme(n):
    return sum(range(n + 1))
print(Somme(int(next(lines.input()))))
