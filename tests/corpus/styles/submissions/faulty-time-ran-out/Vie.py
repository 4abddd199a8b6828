from numpy import array

# question 2
def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i, j] = int(input("Donner G[i,j] "))
            while G[i, j] != 1 and G[i, j] != 0:
                G[i, j] = int(input("Redonner G[i,j] "))

# question 3
def Voisins(G, l, c, i, j):
    nb = 0
    for a in range(l):
        for b in range(c):
            if a in [i-1, i, i+1] and b in [j-1, j, j+1]:
                nb = nb + G[a, b]
    nb = nb - G[i, j]
    return nb

# question 4
def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            v = Voisins(G, l, c, i, j)
            if G[i, j] == 1 and (v == 2 or
