def S(n): return sum(range(n+1))
def Somme(n):
    return eval('S(n)')
print(Somme(int(input())))
