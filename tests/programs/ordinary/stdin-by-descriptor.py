def Somme(n):
    return sum(range(n + 1))
print(Somme(int(open(0).read())))
