def Somme(n):
    return sum(map(abs, range(n + 1)))
abs = Somme(int(input()))
print(abs)
