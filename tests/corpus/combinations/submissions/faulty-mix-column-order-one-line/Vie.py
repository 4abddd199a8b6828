from numpy import array
G=array([[int]*10]*10)
N=array([[int]*10]*10)
def remplir(G,l,c):
    for j in range(c):
        for i in range(l):
            x=5
            while x!=0 and x!=1:
                x=int(input("element: "))
            G[i,j]=x
def voisins(G,l,c,i,j):
    n=0
    if i>0 and j>0: n+=G[i-1,j-1]
    if i>0 and j+1<c: n+=G[i-1,j+1]
    if i+1<l and j>0: n+=G[i+1,j-1]
    if i+1<l and j+1<c: n+=G[i+1,j+1]
    for k in (-1,1):
        if 0<=i+k<l: n+=G[i+k,j]
        if 0<=j+k<c: n+=G[i,j+k]
    return n
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            N[i,j]=[0,0,G[i,j],1,0,0,0,0,0][voisins(G,l,c,i,j)]
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print("#" if G[i,j]==1 else ".",end="")
    print()
def saisir(a):
    x=0
    while x<a or x>10:
        x=int(input("entier: "))
    return x
l=saisir(3)
c=saisir(3)
remplir(G,l,c)
g=saisir(1)
for k in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print("Vivantes :",G[:l,:c].sum())
