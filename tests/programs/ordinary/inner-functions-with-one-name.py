def Un():
    return 1
def Somme(n):
    def aux(k):
        return k + aux(k - Un()) if k else 0
    return aux(n)
def Autre():
    def aux():
        return 0
    return aux()
print(Somme(int(input())))
