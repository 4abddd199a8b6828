def Somme(n):
    return n * (n + 1) // 2


print(Somme(int(input())))
