import io, sys
out = io.TextIOWrapper(sys.stdout.buffer)
def Somme(n):
    return sum(range(n + 1))
print(Somme(int(input())), file=out)
