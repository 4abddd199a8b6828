import sys
sys.setrecursionlimit(5000)
def Creuser(k):
    return Creuser(k - 1) if k else 0
def Somme(n):
    return Creuser(2000) + sum(range(n + 1))
print(Somme(int(input())))
