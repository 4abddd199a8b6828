def lire_entier(invite, bas, haut):
    ok = False
    while not ok:
        try:
            n = int(input(invite))
            ok = bas <= n <= haut
        except ValueError:
            print("Un nombre, s'il vous plaît")
    return n

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i][j] = lire_entier(f"({i}, {j}) : ", 0, 1)

def Voisins(G, l, c, i, j):
    zone = [G[x][max(j-1, 0):min(j+2, c)] for x in range(max(i-1, 0), min(i+2, l))]
    return sum(map(sum, zone)) - G[i][j]

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            v = Voisins(G, l, c, i, j)
            N[i][j] = int(v == 3 or (G[i][j], v) == (1, 2))

def Afficher(G, l, c):
    for i in range(l):
        print("".join("#" if G[i][j] else "." for j in range(c)))

def principal():
    l = lire_entier("lignes : ", 3, 10)
    c = lire_entier("colonnes : ", 3, 10)
    G = [[0] * c for _ in range(l)]
    N = [[0] * c for _ in range(l)]
    Remplir(G, l, c)
    g = lire_entier("générations : ", 1, 10)
    for _ in range(g):
        Generation(G, l, c, N)
        G = N.copy()  # une copie, pas le même tableau
    Afficher(G, l, c)
    print(f"Vivantes : {sum(map(sum, G))}")

principal()
