import numpy as np

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            n = 2
            while n < 0 or n > 1:
                n = int(input("0/1 : "))
            G[i][j] = n

def Voisins(G, l, c, i, j):
    n = 0
    for a in range(i - 1, i + 2):
        for b in range(j - 1, j + 2):
            interieur = 0 <= a < l and 0 <= b < c
            centre = a == i and b == j
            if interieur and not centre:
                n = n + G[a][b]
    return n

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            n = Voisins(G, l, c, i, j)
            if G[i][j] == 1 and n >= 2 and n <= 3:
                N[i][j] = 1
            elif G[i][j] == 0 and n == 3:
                N[i][j] = 1
            else:
                N[i][j] = 0

def Afficher(G, l, c):
    for i in range(l):
        s = ""
        for j in range(c):
            s = s + ("#" if G[i][j] == 1 else ".")
        print(s)

# programme principal (pas eu le temps)
