from numpy import array
G=array([[int]*11]*11)
N=array([[int]*11]*11)
def saisir(a,b):
    x=int(input("Entrez un entier: "))
    while x not in range(a,b+1):
        x=int(input("Entrez un entier: "))
    return x
def remplir(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i,j]=saisir(0,1)
def voisins(G,l,c,i,j):
    s=0
    for p in range(i-1,i+2):
        for q in range(j-1,j+2):
            if p>0 and q>0 and p<=l and q<=c:
                s=s+G[p,q]
    return s-G[i,j]
def generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            s=voisins(G,l,c,i,j)
            if G[i,j]==1 and s!=2 and s!=3:
                G[i,j]=0
            elif G[i,j]==0 and s==3:
                G[i,j]=1
def afficher(G,l,c):
    for i in range(1,l+1):
        ch=""
        for j in range(1,c+1):
            if G[i,j]==0:
                ch+="."
            else:
                ch+="#"
        print(ch)
def nombre(G,l,c):
    s=0
    for i in range(1,l+1):
        for j in range(1,c+1):
            s=s+G[i,j]
    return s
l=saisir(3,10)
c=saisir(3,10)
remplir(G,l,c)
g=saisir(1,10)
for i in range(1,g+1):
    generation(G,l,c,N)
afficher(G,l,c)
print("Vivantes : ",nombre(G,l,c))
