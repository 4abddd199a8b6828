import numpy

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i, j] = -1
    for i in range(l):
        for j in range(c):
            while G[i, j] < 0 or G[i, j] > 1:
                G[i, j] = int(input("Ligne {}, colonne {} : ".format(i + 1, j + 1)))

def Voisins(G, l, c, i, j):
    v = 0
    for x in range(l):
        if -1 <= x - i <= 1:
            for y in range(c):
                if -1 <= y - j <= 1 and (x - i or y - j):
                    v = v + G[x, y]
    return v

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            v = Voisins(G, l, c, i, j)
            if G[i, j] == 1:
                N[i, j] = v // 2 == 1
            else:
                N[i, j] = v > 0 and v % 3 == 0

def Afficher(G, l, c):
    symboles = numpy.array([".", "#"])
    for i in range(l):
        print("".join(symboles[G[i, :c]]))

def Nombre(de, mini):
    n = int(input("Nombre de {} : ".format(de)))
    while n not in range(mini, 11):
        n = int(input("Nombre de {} : ".format(de)))
    return n

l = Nombre("lignes", 3)
c = Nombre("colonnes", 3)
G = numpy.zeros(l * c, int).reshape(l, c)
N = numpy.zeros(l * c, int).reshape(l, c)
Remplir(G, l, c)
for k in range(Nombre("générations", 1)):
    Generation(G, l, c, N)
    G = numpy.copy(N)
Afficher(G, l, c)
print("Vivants :", G.sum())
