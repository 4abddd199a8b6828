def Remplir(G, l, c):
    for i in range(l):
        mots = []
        while len(mots) != c or any(m not in ("0", "1") for m in mots):
            mots = input("Rangée %d : " % (i + 1)).split()
        G[i] = [int(m) for m in mots]

def Voisins(G, l, c, i, j):
    return sum(G[x][y]
               for x in range(l) if abs(x - i) <= 1
               for y in range(c) if abs(y - j) <= 1 and (x, y) != (i, j))

def suivant(etat, n):
    return 1 if n == 3 or (etat and n == 2) else 0

def Generation(G, l, c, N):
    for i in range(l):
        N[i] = [suivant(G[i][j], Voisins(G, l, c, i, j)) for j in range(c)]
        G[i] = N[i][:]

def Afficher(G, l, c):
    for rangee in G[:l]:
        print("".join("#" if x else "." for x in rangee[:c]))

def demande(q, a, b):
    n = int(input(q))
    return n if a <= n <= b else demande(q, a, b)

if __name__ == '__main__':
    l = demande("Rangées : ", 3, 10)
    c = demande("Colonnes : ", 3, 10)
    G = [[] for i in range(l)]
    N = [[] for i in range(l)]
    Remplir(G, l, c)
    g = demande("Tours : ", 1, 10)
    for tour in range(0, g + 1):
        Generation(G, l, c, N)
    Afficher(G, l, c)
    print("Vivantes :", sum(map(sum, G)))
