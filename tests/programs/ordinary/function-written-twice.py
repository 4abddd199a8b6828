K=[1]
def Somme(n):
    return 0*K[0]
Somme(1)
def Somme(n):
    return sum(range(n+K[0]))
print(Somme(int(input())))
