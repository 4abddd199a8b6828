def Somme(n):
    return n + Somme(n - 1) if n else 0
Somme = Somme(int(input()))
print(Somme)
