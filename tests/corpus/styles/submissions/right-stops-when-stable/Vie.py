import numpy

def Remplir(G, l, c):
    print("Remplissage de la grille", l, "x", c)
    for i in range(l):
        for j in range(c):
            G[i][j] = 2
            while G[i][j] * (G[i][j] - 1) != 0:
                G[i][j] = int(input("> "))

def Voisins(G, l, c, i, j):
    P = numpy.zeros((l + 2, c + 2), dtype=int)
    P[1:l+1, 1:c+1] = G[:l, :c]
    P[i+1][j+1] = 0
    return numpy.count_nonzero(P[i:i+3, j:j+3])

def Generation(G, l, c, N):
    N.fill(0)
    for i in range(l):
        for j in range(c):
            if 3 - G[i][j] <= Voisins(G, l, c, i, j) <= 3:
                N[i][j] = 1

def Afficher(G, l, c):
    texte = ""
    for i in range(l):
        for j in range(c):
            texte += "#" * G[i][j] + "." * (1 - G[i][j])
        texte += "\n"
    print(texte)

l = c = g = -1
while l not in range(3, 11):
    l = int(input("l > "))
while c not in range(3, 11):
    c = int(input("c > "))
G = numpy.full((l, c), 0)
N = numpy.full((l, c), 0)
Remplir(G, l, c)
while g not in range(1, 11):
    g = int(input("g > "))
for k in range(g):
    Generation(G, l, c, N)
    if numpy.array_equal(G, N):
        print("La grille est stable depuis la generation", k)
        break
    numpy.copyto(G, N)
Afficher(G, l, c)
print("Vivantes :", numpy.count_nonzero(G))
