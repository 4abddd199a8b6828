T = [i for i in range(-1, 51)]
T.remove(-1)
def Somme(n):
    return sum(T[:n + 1])
print(Somme(int(input())))
