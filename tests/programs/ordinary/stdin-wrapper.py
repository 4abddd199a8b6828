import io, sys
sys.stdin = io.TextIOWrapper(sys.stdin.buffer, encoding='utf-8')
def Somme(n):
    return sum(range(n + 1))
print(Somme(int(input())))
