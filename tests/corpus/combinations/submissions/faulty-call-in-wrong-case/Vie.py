from numpy import array
def saisir(mini,maxi):
    ok=False
    while not ok:
        n=int(input("n = "))
        ok=n>=mini and n<=maxi
    return n
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=saisir(0,1)
def voisins(G,l,c,i,j):
    nb=0
    for k in range(i-1,i+2):
        for p in range(j-1,j+2):
            if k==i and p==j:
                pass
            elif 0<=k<=l-1 and 0<=p<=c-1:
                nb=nb+G[k][p]
    return nb
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            nb=Voisins(G,l,c,i,j)
            if nb==3 or (nb==2 and G[i][j]==1):
                N[i][j]=1
            else:
                N[i][j]=0
def afficher(G,l,c):
    for i in range(l):
        print("".join([".#"[G[i][j]] for j in range(c)]))
G=array([[int]*100]*100)
N=array([[int]*100]*100)
l=saisir(3,10)
c=saisir(3,10)
remplir(G,l,c)
g=saisir(1,10)
for k in range(g):
    generation(G,l,c,N)
    G[:l,:c]=N[:l,:c]
afficher(G,l,c)
print("Vivantes :",G[:l,:c].sum())
