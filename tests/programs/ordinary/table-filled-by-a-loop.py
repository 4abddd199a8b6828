T = [0]
for i in range(1, 51):
    T.append(T[-1] + i)
def Somme(n):
    return T[n]
print(Somme(int(input())))
