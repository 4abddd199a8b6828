def Somme(n):
    return sum(range(n + 1))
assert Somme(3) == 6
essai = Somme(5)
print(Somme(int(input())))
