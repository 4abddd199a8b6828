from numpy import array

def Remplir(G, l, c):
    ...

def Voisins(G, l, c, i, j):
    nb = 0
    for di in range(-1, 2):
        for dj in range(-1, 2):
            if (di, dj) != (0, 0) and 0 <= i+di < l and 0 <= j+dj < c:
                nb = nb + G[i+di, j+dj]
    return nb

def Generation(G, l, c, N):
    raise NotImplementedError("pas eu le temps")

def Afficher(G, l, c):
    for i in range(l):
        ch = ""
        for j in range(c):
            ch = ch + ("#" if G[i, j] == 1 else ".")
        print(ch)

# programme principal
