import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')
def Somme(n):
    return sum(range(n + 1))
print(Somme(int(input())))
