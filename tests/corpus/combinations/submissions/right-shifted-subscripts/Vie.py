from numpy import array as tableau
def remplir (G , l , c) :
    for i in range (1 , l+1) :
        for j in range (1 , c+1) :
            a = int (input ("ligne " + str(i) + " colonne " + str(j) + " : "))
            while not (a == 0 or a == 1) :
                print ("erreur")
                a = int (input ())
            G[i-1][j-1] = a
def voisins (G , l , c , i , j) :
    r = 0
    for p in range (i-1 , i+2) :
        for q in range (j-1 , j+2) :
            if (1 <= p <= l) and (1 <= q <= c) and not (p == i and q == j) :
                r = r + G[p-1][q-1]
    return r
def generation (G , l , c , N) :
    for i in range (1 , l+1) :
        for j in range (1 , c+1) :
            r = voisins (G , l , c , i , j)
            if r == 3 :
                N[i-1][j-1] = 1
            elif r == 2 :
                N[i-1][j-1] = G[i-1][j-1]
            else :
                N[i-1][j-1] = 0
def afficher (G , l , c) :
    for i in range (1 , l+1) :
        ch = ""
        for j in range (c , 0 , -1) :
            ch = ("#" if G[i-1][j-1] == 1 else ".") + ch
        print (ch)
def vivantes (G) :
    print ("Vivantes : " , sum (G.flat))
def lecture (a , b) :
    n = int (input ("n : "))
    while not (a <= n <= b) :
        n = int (input ("n : "))
    return n
l = lecture (3 , 10)
c = lecture (3 , 10)
G = tableau ([[int] * c] * l)
N = tableau ([[int] * c] * l)
remplir (G , l , c)
g = lecture (1 , 10)
for k in range (1 , g+1) :
    generation (G , l , c , N)
    G , N = N , G
afficher (G , l , c)
vivantes (G)
