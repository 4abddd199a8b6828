from numpy import array

def dimensions():
    global l, c, cases
    l = int(input("Entrer le nombre de lignes\n"))
    while (l < 3) | (l > 10):
        l = int(input("Entrer le nombre de lignes\n"))
    c = int(input("Entrer le nombre de colonnes\n"))
    while (c < 3) | (c > 10):
        c = int(input("Entrer le nombre de colonnes\n"))
    cases = [(i, j) for i in range(l) for j in range(c)]

def remplir(G, l, c):
    for (i, j) in cases:
        G[i, j] = int(input("0 / 1\n"))
        while (G[i, j] < 0) | (G[i, j] > 1):
            G[i, j] = int(input("0 / 1\n"))

def voisins(G, l, c, i, j):
    n = 0
    for p in [(i-1,j),(i+1,j),(i,j-1),(i,j+1),(i-1,j-1),(i+1,j+1),(i-1,j+1),(i+1,j-1)]:
        if p in cases:
            n += G[p]
    return n

def generation(G, l, c, N):
    global vivantes
    vivantes = 0
    for (i, j) in cases:
        if (G[i, j], voisins(G, l, c, i, j)) in [(1, 2), (1, 3), (0, 3)]:
            N[i, j] = 1
            vivantes += 1
        else:
            N[i, j] = 0

def afficher(G, l, c):
    for (i, j) in cases:
        print(".#"[G[i, j]], end="")
        if j == c-1:
            print()

def evoluer():
    g = int(input("Entrer g\n"))
    while (g < 1) | (g > 10):
        g = int(input("Entrer g\n"))
    for k in range(g):
        generation(G, l, c, N)
        for p in cases:
            G[p] = N[p]

dimensions()
G = array([[int] * c] * l)
N = array([[int] * c] * l)
remplir(G, l, c)
evoluer()
afficher(G, l, c)
print("Vivantes :", vivantes)
