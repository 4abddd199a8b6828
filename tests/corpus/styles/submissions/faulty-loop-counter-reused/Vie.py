from numpy import array
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=int(input("case="))
            while not(G[i][j]==0 or G[i][j]==1):
                G[i][j]=int(input("case="))
def voisins(G,l,c,i,j):
    s=0
    for k in range(i-1,i+2):
        if k>=0 and k<l:
            if j>0:
                s=s+G[k][j-1]
            if j<c-1:
                s=s+G[k][j+1]
            if k!=i:
                s=s+G[k][j]
    return s
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            if voisins(G,l,c,i,j)==3:
                N[i][j]=1
            elif voisins(G,l,c,i,j)==2 and G[i][j]==1:
                N[i][j]=1
            else:
                N[i][j]=0
def afficher(G,l,c):
    for i in range(l):
        x=""
        for j in range(c):
            if G[i][j]==0:
                x=x+"."
            else:
                x=x+"#"
        print(x)
l=int(input("l="))
while not(3<=l<=10):
    l=int(input("l="))
c=int(input("c="))
while not(3<=c<=10):
    c=int(input("c="))
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
g=int(input("g="))
while not(1<=g<=10):
    g=int(input("g="))
i=0
while i<g:
    generation(G,l,c,N)
    for i in range(l):
        for j in range(c):
            G[i][j]=N[i][j]
    i=i+1
afficher(G,l,c)
print("Vivantes :",sum(sum(G)))
