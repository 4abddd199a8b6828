from operator import add
def Somme(n):
    return eval('add(0, sum(range(n+1)))')
print(Somme(int(input())))
